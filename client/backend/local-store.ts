import * as z from "zod/mini";
import {
  type GameResult,
  originalId,
  type PlayerRecord,
  type Standing,
  standingOf,
} from "../../shared/records/records.ts";
import { type Change, devicesToTell, type SavedRoom, type Store, withMoves } from "../../shared/referee/store.ts";
import { parseRoom, setOf, withSetId } from "../../shared/referee/stored-sets.ts";
import { isUnfinished } from "../../shared/room/match.ts";
import { accept, type Result, refuse } from "../../shared/room/result.ts";
import { devicesOf, ROOM_FORMAT, type Room } from "../../shared/room/room.ts";
import { asideKey, type KeyValueStorage, keysUnder, readStored } from "../storage/key-value.ts";
import { ParsedKeys } from "../storage/parsed-keys.ts";
import { LocalRecords, RESULT_KEY } from "./local-records.ts";
import { GAME_KEY, type LocalSets } from "./local-sets.ts";

/** Rooms with no game under way. Their results are kept for good; only the final boards go. */
const MOST_IDLE_ROOMS = 10;

/** `request` names the request that made the room. */
type StoredRoom = SavedRoom & { request: string };
const Envelope = z.object({ room: z.unknown(), moves: z.unknown(), request: z.string() });

/** One key for each room and one for each result, so that tabs never write the same key. Lists are derived. */
export class LocalStore implements Store {
  onGamesChange = (): void => {};
  private readonly parsedRooms: ParsedKeys<Omit<StoredRoom, "moves">>;
  private readonly records: LocalRecords;

  constructor(
    private readonly storage: KeyValueStorage,
    private readonly onDamaged: () => void,
    private readonly sets: LocalSets,
  ) {
    const parse = (code: string): Omit<StoredRoom, "moves"> | undefined => {
      const stored = this.read(code);
      return stored && { room: stored.room, request: stored.request };
    };
    this.parsedRooms = new ParsedKeys(storage, GAME_KEY, parse, (key) => sets.isWaiting(key));
    this.records = new LocalRecords(storage, onDamaged);
  }

  /** Without this, the first list of rooms or of records parses them all in one task. */
  preload(what: "rooms" | "records"): Promise<void> {
    return (what === "rooms" ? this.parsedRooms : this.records).preload();
  }

  async save(change: Change): Promise<void> {
    const { room, before, requestId, move, result } = change;
    const set = setOf(room.settings);
    const isSetNew = set !== setOf(before?.settings);
    if (isSetNew && set) await this.sets.put(set);

    // Not validated again: it is either the version that was loaded, or is refused.
    const old: StoredRoom | null = before ? JSON.parse(this.storage.getItem(GAME_KEY + room.code) ?? "null") : null;
    if (before && old?.room.version !== before.version) throw new Error(`Room ${room.code} changed in another tab.`);
    const earlier = old?.room.gameId === room.gameId ? old.moves : [];
    const request = old?.request ?? JSON.stringify([room.host, requestId]);
    const moves = move ? [...earlier, move] : earlier;

    const resultKey = RESULT_KEY + room.gameId;
    const isNewResult = result && !this.hasResult(room.gameId);
    if (isNewResult) this.storage.setItem(resultKey, JSON.stringify(result));
    try {
      this.write({ room, moves, request });
    } catch (error) {
      if (isNewResult) this.storage.removeItem(resultKey);
      throw error;
    }
    if (isSetNew && before) void this.sets.dropUnused();
    if (!before) this.deleteOldRooms();
    if (devicesToTell(change).length > 0) this.onGamesChange();
  }

  async delete(code: string): Promise<void> {
    this.storage.removeItem(GAME_KEY + code);
    void this.sets.dropUnused();
    this.onGamesChange();
  }

  load(code: string): Result<SavedRoom> {
    const stored = this.read(code);
    if (stored) return accept({ room: stored.room, moves: stored.moves });
    return refuse(this.has(code) ? "damaged" : "no-such-room");
  }

  peek(code: string): Result<Room> {
    const saved = this.load(code);
    return saved.ok ? accept(saved.value.room) : saved;
  }

  has(code: string): boolean {
    return [GAME_KEY + code, asideKey(GAME_KEY + code)].some((key) => this.storage.getItem(key) !== null);
  }

  codeFor(device: string, requestId: string): string | undefined {
    return this.rooms().find(({ request }) => request === JSON.stringify([device, requestId]))?.room.code;
  }

  unfinished(device: string): Room[] {
    return this.rooms().flatMap(({ room }) => (isUnfinished(room) && devicesOf(room).includes(device) ? [room] : []));
  }

  lobbies(device: string): Room[] {
    return this.rooms().flatMap(({ room }) => (room.phase === "lobby" && room.host === device ? [room] : []));
  }

  standings(limit?: number): Standing[] {
    const ranked = [...this.records.all().values()]
      .map(standingOf)
      .sort((a, b) => b.wins - a.wins || a.losses - b.losses || (a.key < b.key ? -1 : 1));
    return [
      ...ranked.filter(({ computer }) => !computer).slice(0, limit),
      ...ranked.filter(({ computer }) => computer),
    ];
  }

  record(key: string): PlayerRecord | undefined {
    return this.records.all().get(key);
  }

  /** With those whose sets are out of reach, so that Save everything says that it has left them out. */
  soloGames(device: string): string[] {
    const waiting = keysUnder(this.storage, GAME_KEY).filter((key) => this.sets.isWaiting(key));
    const solo = this.unfinished(device).filter((room) => devicesOf(room).length === 1);
    return [...solo.map(({ code }) => code), ...waiting.map((key) => key.slice(GAME_KEY.length))];
  }

  codeOfGame(device: string, gameId: string): string | undefined {
    return this.unfinished(device).find((room) => room.gameId.startsWith(gameId))?.code;
  }

  async add({ room, moves }: SavedRoom): Promise<void> {
    const set = setOf(room.settings);
    if (set) await this.sets.put(set);
    this.write({ room, moves, request: "" });
    this.onGamesChange();
  }

  hasResult(gameId: string): boolean {
    return this.finishedIds().has(originalId(gameId));
  }

  resultsOf(gameIds: string[]): GameResult[] {
    const wanted = new Set(gameIds.map(originalId));
    return this.records.results().filter(({ gameId }) => wanted.has(originalId(gameId)));
  }

  results(at: number, count: number): { results: GameResult[]; next?: number } {
    const all = this.records.results();
    return { results: all.slice(at, at + count), next: at + count < all.length ? at + count : undefined };
  }

  async addResults(results: GameResult[]): Promise<number> {
    const known = this.finishedIds();
    const fresh = new Map(results.flatMap((each) => (known.has(originalId(each.gameId)) ? [] : [[each.gameId, each]])));
    for (const [gameId, result] of fresh) this.storage.setItem(RESULT_KEY + gameId, JSON.stringify(result));
    return fresh.size;
  }

  private finishedIds(): Set<string> {
    return new Set(keysUnder(this.storage, RESULT_KEY).map((key) => originalId(key.slice(RESULT_KEY.length))));
  }

  private write({ room, ...rest }: StoredRoom): void {
    const stored = { room: { ...room, settings: withSetId(room.settings) }, ...rest };
    this.storage.setItem(GAME_KEY + room.code, JSON.stringify(stored));
  }

  private read(code: string): StoredRoom | undefined {
    if (this.sets.isWaiting(GAME_KEY + code)) return undefined;
    const parse = ({ room, moves, request }: z.infer<typeof Envelope>): StoredRoom | undefined => {
      const saved = withMoves(
        parseRoom(room, (id) => this.sets.get(id)),
        moves,
      );
      return saved?.room.code === code ? { ...saved, request } : undefined;
    };
    return readStored(this.storage, GAME_KEY + code, z.pipe(Envelope, z.transform(parse)), this.onDamaged, ROOM_FORMAT);
  }

  /** The latest first. */
  private rooms(): Omit<StoredRoom, "moves">[] {
    return this.parsedRooms.all().sort((a, b) => b.room.updatedAt - a.room.updatedAt);
  }

  private deleteOldRooms(): void {
    const idle = this.rooms().filter(({ room }) => !isUnfinished(room));
    for (const { room } of idle.slice(MOST_IDLE_ROOMS)) void this.delete(room.code);
  }
}
