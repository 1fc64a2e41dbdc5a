/** For each element, the text nodes that the translator took out of it, and the `font` that stands in for each. */
const translated = new WeakMap<Node, Map<Text, Element>>();

/** Puts the page's own text nodes back. The translator then translates whatever they say by now. */
function restore(parent: Node): void {
  const standIns = translated.get(parent) ?? [];
  translated.delete(parent);
  Reflect.deleteProperty(parent, "insertBefore");
  for (const [text, font] of standIns) {
    for (const name of ["parentNode", "nextSibling", "data", "remove"]) Reflect.deleteProperty(text, name);
    font.before(text);
  }
  for (const [, font] of standIns) font.remove();
}

/** Preact still holds `text`, so what it reads there comes from the stand-in, and what it changes restores the text. */
function follow(parent: Node, text: Text, font: Element): void {
  translated.set(parent, (translated.get(parent) ?? new Map()).set(text, font));
  const { data } = text;
  const afterRestoring =
    <Args extends unknown[]>(change: (...args: Args) => unknown) =>
    (...args: Args): unknown => {
      restore(parent);
      return change(...args);
    };
  Object.defineProperties(text, {
    parentNode: { configurable: true, get: () => parent },
    nextSibling: { configurable: true, get: () => font.nextSibling },
    data: { configurable: true, get: () => data, set: afterRestoring((data: string) => Object.assign(text, { data })) },
    remove: { configurable: true, value: afterRestoring(() => text.remove()) },
  });
  Object.defineProperty(parent, "insertBefore", {
    configurable: true,
    value(node: Node, before: Node | null): Node {
      const place = translated.get(parent)?.get(before as Text) ?? before;
      return Node.prototype.insertBefore.call(parent, node, place);
    },
  });
}

/** Chrome's translator replaces each text node with a `font` element, after which changes to the text would be lost. */
export function surviveTranslator(): void {
  new MutationObserver((records) => {
    const fonts = new Set(
      records.flatMap(({ addedNodes }) => [...addedNodes].filter((node) => node.nodeName === "FONT")),
    );
    if (fonts.size === 0) return;
    for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      const font = [addedNodes[0], previousSibling, nextSibling].find((node) => node && fonts.has(node));
      for (const node of removedNodes) if (font && node instanceof Text) follow(target, node, font as Element);
    }
  }).observe(document.body, { childList: true, subtree: true });
}
