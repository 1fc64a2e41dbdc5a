export { CARD_AWARDS } from "../../../../shared/party/record.ts";
export { Hand } from "./hand.tsx";
export { awardWords, describeBeat, describeMove, describePlace } from "./sentences.ts";
export { CardBadge, CardMoment, CardSprites, SHIELD } from "./sights.tsx";
export { useHand } from "./use-hand.ts";
