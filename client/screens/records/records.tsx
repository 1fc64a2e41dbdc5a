import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Standing } from "../../../shared/records/records.ts";
import { Icon } from "../../art/icon.tsx";
import { Standing as Figure } from "../../art/standing.tsx";
import { useAnswer } from "../../backend/backend.ts";
import { t } from "../../i18n/i18n.ts";
import { Button } from "../../ui/button.tsx";
import { Face } from "../../ui/face.tsx";
import { LongList } from "../../ui/long-list.tsx";
import { Name } from "../../ui/name.tsx";
import { Page } from "../common/page.tsx";
import { PlayerDialog } from "./player-dialog.tsx";
import "./records.css";

const PAGE_SIZE = 50;

/** Those with the most wins, on steps. It repeats the top of the table, so screen readers skip it. */
function Leaders({ people }: { people: Standing[] }): JSX.Element | null {
  const leaders = people.slice(0, 3).filter(({ wins }) => wins > 0);
  if (leaders.length === 0) return null;
  return (
    <div class="leaders centred-line" aria-hidden="true">
      {leaders.map((player) => (
        // Players with as many wins stand as high.
        <div key={player.key} class={`leader place-${leaders.findIndex(({ wins }) => wins === player.wins) + 1}`}>
          <Figure character={player.character} mood="happy" />
          <div class="leader-step step middle column">
            <span class="leader-wins row">
              <Icon name="trophy" />
              {player.wins}
            </span>
            <Name player={player} among={leaders} />
          </div>
        </div>
      ))}
    </div>
  );
}

interface TableProps {
  title: string;
  standings: Standing[];
  onOpen(standing: Standing): void;
}

function Table({ title, standings, onOpen }: TableProps): JSX.Element | null {
  if (standings.length === 0) return null;
  return (
    <section class="card stack">
      <h2>{title}</h2>
      <table class="standings">
        <thead class="soft">
          <tr>
            <th scope="col">{t.records.player}</th>
            <th scope="col">{t.records.wins}</th>
            <th scope="col">{t.records.losses}</th>
            <th scope="col">{t.records.streak}</th>
          </tr>
        </thead>
        <LongList tag="tbody" items={standings} keyOf={({ key }) => key} step={25}>
          {(standing) => (
            <tr>
              <th scope="row">
                <button type="button" class="row" onClick={() => onOpen(standing)}>
                  <Face character={standing.character} />
                  <Name player={standing} among={standings.filter(({ name }) => name[0] === standing.name[0])} />
                </button>
              </th>
              <td class="standing-wins">{standing.wins}</td>
              <td>{standing.losses}</td>
              <td>{standing.streak}</td>
            </tr>
          )}
        </LongList>
      </table>
    </section>
  );
}

export function Records(): JSX.Element {
  const [limit, setLimit] = useState(PAGE_SIZE);
  const [changes, setChanges] = useState(0);
  const [opened, setOpened] = useState<Standing | null>(null);
  const answer = useAnswer("records:list", { limit }, { refresh: changes });
  const standings = answer?.ok ? answer.value : [];
  const people = standings.filter(({ computer }) => !computer);
  return (
    <Page title={t.records.title}>
      {answer && standings.length === 0 && (
        <div class="card message stack">
          <Face character="owl" />
          <p>{answer.ok ? t.records.none : t.reasons[answer.reason]}</p>
        </div>
      )}
      {standings.length > 0 && (
        <div class="records">
          <Leaders people={people} />
          <div class="stack stack-wide">
            <Table title={t.records.people} standings={people} onOpen={setOpened} />
            {people.length >= limit && (
              <Button icon="plus" look="glass" onClick={() => setLimit(limit + PAGE_SIZE)}>
                {t.records.more}
              </Button>
            )}
            <Table
              title={t.records.computers}
              standings={standings.filter(({ computer }) => computer)}
              onOpen={setOpened}
            />
          </div>
        </div>
      )}
      {opened && (
        <PlayerDialog standing={opened} onForgotten={() => setChanges(changes + 1)} onClose={() => setOpened(null)} />
      )}
    </Page>
  );
}
