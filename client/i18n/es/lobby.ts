import type * as en from "../en/lobby.ts";

export const lobby: typeof en.lobby = {
  join: "Entrar",
  takeSeat: "Toma un lugar",
  addPlayer: "Sumar a alguien aquí",
  yourName: "Tu nombre (si quieres)",
  name: "Nombre",
  seatLost: "Este dispositivo ya no tiene lugar aquí.",
  openSeat: "Lugar libre",
  dropSeat: "Quitar este lugar",
  openSeatsHint: "Los robots ocupan los lugares que queden libres.",
  askStart: "¿Ya están todos?",
  keepWaiting: "Esperar",
  startAnyway: "Sí, a jugar",
  you: "Tú",
  host: "Organiza",
  waiting: "Esperando a que empiece la partida…",
  full: "Puedes quedarte a mirar o buscar otra partida.",
  findAnother: "Buscar otra partida",
  change: "Cambiar la partida",
  edit: (name) => `Cambiar a ${name}`,
  leave: "Dejar este lugar",
  remove: "Sacar de la partida",
  removeHint: "Un robot ocupará su lugar.",
  seatOpens: "El lugar queda libre.",
  askRemove: (name) => `¿Sacar a ${name}?`,
  tryAgain: "Revisa las letras y prueba otra vez.",
};

export const invite: typeof en.invite = {
  scan: "Escanea y juega",
  scanToWatch: "Escanea para mirar o volver",
  qr: (address) => `Código QR de ${address}`,
  orType: "o escribe",
  adapter: "Red",
  unreached: "Aún no se conecta nadie más",
  sameWifi: "Conecta los teléfonos al mismo wifi que este equipo, no a los datos móviles.",
  firewall: {
    windows:
      "En Seguridad de Windows, abre Firewall, luego «Permitir una aplicación», y permite Node.js. Marca el wifi como red privada.",
    mac: "En Ajustes del Sistema, abre Red, Firewall y Opciones, y permite las conexiones entrantes de node.",
    linux: "Abre el puerto en el cortafuegos, con ufw o firewall-cmd.",
  },
  port: (port) => `El puerto es el ${port}.`,
  guestNetwork:
    "Las redes de invitados y de escuelas suelen aislar los dispositivos. El wifi compartido desde un teléfono, no.",
  vpn: "Apaga cualquier VPN, aquí y en los teléfonos.",
};

export const together: typeof en.together = {
  away: "Ausente",
  countdown: (seconds) => `El juego sigue en ${seconds}…`,
  waitingFor: (names) => `Esperando a ${names}.`,
  goOn: "Seguir sin esperar",
  playFor: (name) => `Jugar por ${name}`,
  standingIn: "Quien organiza no está, así que mandas tú.",
  watching: "Esta partida ya empezó, así que estás mirando.",
  isThatYou: "¿Estabas jugando aquí?",
  claimSeat: (name) => `Soy yo: ${name}`,
  claimSent: (number) => `Pide a quien organiza que deje entrar al número ${number}.`,
  claim: (name, number) => `¿Es ${name} en otro dispositivo? Muestra el ${number}.`,
  claimRefused: "No te dejaron entrar. Puedes pedirlo otra vez.",
  approve: "Sí, que entre",
  deny: "No",
  moveSeat: "Pasar a otro dispositivo",
  moveHint: "Escanea esto con el otro dispositivo. Sirve una vez, durante cinco minutos.",
};
