// The single file holds its script deflated, which is what fits four languages into its size limit.
import { inflateSync } from "fflate";

const packed = atob(document.getElementById("packed")?.textContent ?? "");
const bytes = new Uint8Array(packed.length);
for (let index = 0; index < bytes.length; index++) bytes[index] = packed.charCodeAt(index);

const script = document.createElement("script");
script.type = "module";
script.textContent = new TextDecoder().decode(inflateSync(bytes));
document.head.append(script);
