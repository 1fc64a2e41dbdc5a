// Looks a name up as Android does: one plain DNS question, from a port of its own.
import { createSocket } from "node:dgram";
import { once } from "node:events";

const [name, ownAddress] = process.argv.slice(2);
const header = Buffer.from("beef00000001000000000000", "hex");
const labels = name.split(".").flatMap((label) => [label.length, ...Buffer.from(label)]);
const question = Buffer.from([...labels, 0, 0, 1, 0, 1]);

const socket = createSocket("udp4").bind(0, ownAddress);
await once(socket, "listening");
socket.setMulticastInterface(ownAddress);
socket.send([header, question], 5353, "224.0.0.251");
const [reply] = await once(socket, "message", { signal: AbortSignal.timeout(5000) });
socket.close();

// With a single answer, its class, lifetime, length and address are the last twelve bytes.
const answer = reply.subarray(-12);
console.log(
  JSON.stringify({
    sameId: reply.readUInt16BE(0) === header.readUInt16BE(0),
    sameQuestion: reply.subarray(header.length, header.length + question.length).equals(question),
    answers: reply.readUInt16BE(6),
    class: answer.readUInt16BE(0),
    ttl: answer.readUInt32BE(2),
    address: answer.subarray(8).join("."),
  }),
);
