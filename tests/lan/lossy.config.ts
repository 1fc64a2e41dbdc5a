import { defineConfig } from "vitest/config";

// Minutes long, and so not a part of `npm test`.
export default defineConfig({ test: { include: ["tests/lan/lossy.ts"], testTimeout: 15 * 60_000 } });
