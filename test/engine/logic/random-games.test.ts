import { expect, it } from "vitest";
import { buildLogic } from "../../../src/engine/logic/logic.js";
import { reachIn } from "../../../src/engine/logic/states.js";
import { single } from "../../../src/engine/logic/technology-sets.js";
import { abilities, validStates } from "../../support/player.js";
import { forRandomGames } from "../../support/random-games.js";

it("reaches just what a naive player does, in every state of research, way of play and place", () => {
  let compared = 0;
  forRandomGames(60, (game) => {
    const { book, graph, played } = buildLogic(game);
    const names = book.technologies.map(({ name }) => name);
    const states = validStates(game);
    expect(names.filter((name) => played[book.technology(name)])).toEqual(states.at(-1));
    const sets = states.map((state) => state.reduce((set, name) => set | single(names.indexOf(name)), 0n));
    const bits = reachIn(book, graph, sets);
    const modes = new Set<string>(book.contexts.map(({ mode }) => mode.name));
    states.forEach((state, bit) => {
      const reached = book.contexts.flatMap(({ index, mode, place }) =>
        book.processes
          .filter(({ recipe }, process) => recipe && bits[book.process(process, index)] & (1 << bit))
          .map(({ name }) => `${mode.name} ${place.name} ${name}`),
      );
      const able = [...abilities(game, state)].filter((ability) => modes.has(ability.split(" ")[0]));
      expect(reached.sort()).toEqual(able.sort());
      compared += able.length;
    });
  });
  expect(compared).toBeGreaterThan(10_000);
});
