/** A network in memory: `join` gives a socket on it, and `sent` holds every packet so far. */
export function fakeNetwork() {
  const listeners = new Set();
  const sent = [];

  function carry(partial, from, to) {
    const packet = { id: 0, questions: [], answers: [], authorities: [], additionals: [], ...partial };
    sent.push({ ...packet, from, to, at: Date.now() });
    if (to) return;
    setTimeout(() => {
      for (const listener of [...listeners]) {
        if (listeners.has(listener) && listener.type === packet.type) listener.hear(packet, from);
      }
    }, 1);
  }

  function join(address) {
    const listen = (type, hear) => {
      const listener = { type, hear };
      listeners.add(listener);
      return () => listeners.delete(listener);
    };
    const send = async (packet, to) => carry(packet, { address, port: 5353 }, to);
    const serve = (records) =>
      listen("query", ({ questions }) => {
        if (questions.some(({ name }) => records.some((record) => record.name === name))) {
          void send({ type: "response", answers: records });
        }
      });
    return { adapter: { address, cidr: `${address}/24` }, listen, send, serve };
  }

  return { join, carry, sent };
}
