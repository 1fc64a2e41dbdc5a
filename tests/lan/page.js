// Stays connected to the server at the given address, and prints each `server:info` on a line of its own.
import { randomUUID } from "node:crypto";
import { io } from "socket.io-client";

const socket = io(process.argv[2], { auth: { protocol: 1, token: randomUUID() }, transports: ["websocket"] });
socket.on("server:info", (info) => console.log(JSON.stringify(info)));
