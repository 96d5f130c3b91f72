import { button, row } from "../support/attacks.ts";
import type { Client } from "../support/client.ts";
import {
  attack,
  blastEveryone,
  closeWindows,
  importText,
  onLastCard,
  playChaseRound,
  showTab,
  stepCombat,
  targetEveryone,
} from "./play.ts";
import { characterFile, KNOCKOUT, SURE_HIT, type Size } from "./worlds.ts";

type Step = (gm: Client) => Promise<unknown>;

export interface Job {
  name: string;
  /** It changes every token. Earlier jobs have loaded its code, and painting the sandbox's scene would swamp it. */
  crowd?: boolean;
  /** Once, before its runs. */
  setUp?: Step;
  ui?: Step;
  api?: Step;
  /** After each run, so that the next does the same work. */
  reset?: Step;
  /** Once, after its runs. */
  tearDown?: Step;
}

const openSheet: Step = (gm) => gm.openSheet("Hero");
const sheet = (gm: Client) => gm.page.locator(".bs-actor-window");
const press =
  (selector: string): Step =>
  (gm) =>
    gm.page.locator(selector).click();
const pressOnCard =
  (name: string): Step =>
  (gm) =>
    button(gm.cards.last(), name).click();
const hurtHero: Step = (gm) => gm.withActor("Hero", (hero) => game.system.api.editPool(hero, "stun", "-7"));

const inOrder =
  (...steps: Step[]): Step =>
  async (gm) => {
    for (const step of steps) await step(gm);
  };

const sheetJobs: Job[] = [
  { name: "Open a sheet", ui: (gm) => gm.token("Hero").dblclick(), api: openSheet, reset: closeWindows },
  {
    name: "Edit STUN on a sheet",
    setUp: openSheet,
    ui: async (gm) => {
      await sheet(gm).locator("[data-pool-input=stun]").fill("-7");
      await gm.page.keyboard.press("Enter");
    },
    api: hurtHero,
  },
  {
    name: "Take a Recovery",
    setUp: openSheet,
    ui: (gm) => button(sheet(gm), "Recovery").click(),
    api: (gm) => gm.withActor("Hero", (hero) => game.system.api.takeRecovery(hero)),
    reset: hurtHero,
  },
  {
    name: "Roll a skill",
    setUp: inOrder(openSheet, press(".bs-actor-window [data-show=abilities]")),
    ui: (gm) => sheet(gm).locator("[data-action=rollSkill]").first().click(),
    api: (gm) =>
      gm.withActor("Hero", (hero) =>
        game.system.api.rollSkill(
          hero,
          hero.items.find(({ type, system }) => type === "skill" && system.kind === "roll"),
        ),
      ),
    tearDown: press(".bs-actor-window [data-show=combat]"),
  },
  {
    name: "Rest",
    setUp: (gm) => showTab(gm, "combat"),
    ui: inOrder(press("#combat [data-command=rest]"), press(".bs-rest [type=submit]")),
    api: (gm) => gm.withActor("Hero", (hero) => game.system.api.rest([hero], { unit: "scene", count: 1 })),
    reset: hurtHero,
  },
];

const attackJobs: Job[] = [
  {
    name: "Drop an attack",
    setUp: openSheet,
    ui: async (gm) => {
      await gm.forceDice(...SURE_HIT, ...KNOCKOUT.faces);
      await gm.drag(row(sheet(gm), "Blast"), gm.token("Mook 1"));
    },
    api: attack,
    reset: (gm) => onLastCard(gm, "takeBack"),
  },
  {
    name: "Open the options, with odds",
    setUp: openSheet,
    ui: async (gm) => {
      await gm.drag(row(sheet(gm), "Blast"), gm.token("Mook 1"), { shift: true });
      await gm.page.locator("[data-chance=hit]").waitFor();
    },
    reset: inOrder(closeWindows, openSheet),
  },
  {
    name: "Drop an explosion",
    setUp: openSheet,
    ui: async (gm) => {
      await gm.forceDice(...SURE_HIT);
      await gm.drag(row(sheet(gm), "Grenade"), gm.token("Mook 1"));
    },
    api: async (gm) => {
      await gm.forceDice(...SURE_HIT);
      await gm.withActor("Hero", async (hero) => {
        const targets = [game.scenes.current.tokens.getName("Mook 1")];
        await game.system.api.attack(hero, hero.items.getName("Grenade"), { targets });
      });
    },
    reset: (gm) => onLastCard(gm, "takeBack"),
  },
  {
    name: "Apply",
    setUp: attack,
    ui: pressOnCard("Apply"),
    api: (gm) => onLastCard(gm, "applyAll"),
    reset: (gm) => onLastCard(gm, "undoAll"),
  },
  {
    name: "Undo",
    setUp: (gm) => onLastCard(gm, "applyAll"),
    ui: pressOnCard("Undo"),
    api: (gm) => onLastCard(gm, "undoAll"),
    reset: (gm) => onLastCard(gm, "applyAll"),
    tearDown: (gm) => onLastCard(gm, "undoAll"),
  },
  {
    name: "Roll damage against everyone",
    setUp: inOrder(
      (gm) => showTab(gm, "chat"),
      (gm) => targetEveryone(gm, true),
    ),
    ui: async (gm) => {
      await gm.forceDice(...KNOCKOUT.faces);
      await gm.page.locator("#chat-message").fill(`/damage ${KNOCKOUT.dice} normal`);
      await gm.page.keyboard.press("Enter");
    },
    api: blastEveryone,
    reset: (gm) => onLastCard(gm, "takeBack"),
    tearDown: (gm) => targetEveryone(gm, false),
  },
  {
    name: "Apply to everyone",
    crowd: true,
    setUp: blastEveryone,
    ui: pressOnCard("Apply all"),
    api: (gm) => onLastCard(gm, "applyAll"),
    reset: (gm) => onLastCard(gm, "undoAll"),
  },
];

const openScreen: Step = (gm) => gm.page.evaluate(() => game.system.api.openScreen());
const stepBack: Step = (gm) => stepCombat(gm, "previousTurn");

const combatJobs: Job[] = [
  {
    name: "Open the GM screen",
    setUp: (gm) => stepCombat(gm, "startCombat"),
    ui: inOrder(press("#combat [data-command=screen]"), (gm) => gm.page.locator(".bs-acting").waitFor()),
    api: openScreen,
    reset: closeWindows,
  },
  {
    name: "Next Phase, with the screen open",
    setUp: openScreen,
    ui: press("#combat [data-action=nextTurn]"),
    api: (gm) => stepCombat(gm, "nextTurn"),
    reset: stepBack,
  },
  {
    name: "End a Turn in which everyone wakes",
    crowd: true,
    setUp: inOrder((gm) => onLastCard(gm, "applyAll"), openScreen),
    ui: press("#combat [data-action=nextTurn]"),
    api: (gm) => stepCombat(gm, "nextTurn"),
    reset: stepBack,
  },
];

const pressInChase =
  (name: string): Step =>
  (gm) =>
    button(gm.page.locator(".bs-chase-window"), name).click();

const chaseJob: Job = {
  name: "Play a chase round",
  setUp: inOrder(
    (gm) =>
      gm.page.evaluate(async () => void (await game.items.getName("Pursuit").sheet.render({ force: true }))),
    (gm) => button(gm.page.locator(".bs-chase-sheet"), "Open the chase").click(),
    pressInChase("Start the chase"),
  ),
  ui: inOrder(pressInChase("Bid for NPCs"), (gm) =>
    gm.page.locator(".bs-chase-window .bs-entry").first().waitFor(),
  ),
  api: playChaseRound,
  reset: pressInChase("Undo"),
};

function importJob(text: string): Job {
  return {
    name: "Import a character",
    setUp: (gm) => showTab(gm, "actors"),
    ui: async (gm) => {
      await gm.page.locator(".bs-import-button").click();
      const file = { name: "a.hdc", mimeType: "text/xml", buffer: Buffer.from(text) };
      await gm.page.locator(".body-stun input[type=file]").setInputFiles(file);
      await gm.page.waitForFunction(() => game.actors.getName("Imported") !== undefined);
    },
    api: (gm) => importText(gm, text),
    reset: inOrder(closeWindows, (gm) =>
      gm.withActor("Imported", async (actor) => void (await actor.delete())),
    ),
  };
}

/** In order: each starts from the world that the one before leaves, with its windows closed. */
export function jobsFor(size: Size): Job[] {
  return [...sheetJobs, ...attackJobs, ...combatJobs, chaseJob, importJob(characterFile(size.imported))];
}
