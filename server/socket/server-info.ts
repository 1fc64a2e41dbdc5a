import type { ServerInfo } from "../../shared/protocol/messages.ts";
import { sameJson } from "../../shared/room/view.ts";

type News = Omit<ServerInfo, "isOperator">;

/** What every page is told about the server itself, on connecting and whenever it changes. */
export class ServerInfoFeed {
  private readonly readers = new Set<(news: News) => void>();
  private news: News;

  constructor(build: string, platform: NodeJS.Platform) {
    const system = platform === "win32" ? "windows" : platform === "darwin" ? "mac" : "linux";
    this.news = {
      build,
      platform: system,
      addresses: [],
      localUrl: null,
      neighbours: [],
      reached: false,
      muted: false,
    };
  }

  get reached(): boolean {
    return this.news.reached;
  }

  /** Returns a function that unsubscribes. */
  subscribe(reader: (news: News) => void): () => void {
    this.readers.add(reader);
    reader(this.news);
    return () => this.readers.delete(reader);
  }

  post(changes: Partial<News>): void {
    // On another network, nobody has got through yet.
    const moved = changes.addresses && !sameJson(changes.addresses[0], this.news.addresses[0]);
    const news = { ...this.news, ...(moved && { reached: false }), ...changes };
    if (sameJson(news, this.news)) return;
    this.news = news;
    for (const reader of this.readers) reader(news);
  }
}
