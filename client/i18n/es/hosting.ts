import type * as en from "../en/hosting.ts";

export const hosting: typeof en.hosting = {
  stop: "Apagar el servidor",
  stopHint: "Todas las partidas quedan guardadas. Nadie podrá jugar hasta que vuelvas a abrir el programa.",
  stopped: "El servidor está apagado y todas las partidas están guardadas. Ya puedes cerrar esta página.",
  wrongLink: "Ese enlace privado está incompleto o ya no sirve, así que no se usó.",
};
