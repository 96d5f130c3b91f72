import { checkChoice, seatOf } from "../../../src/rules/chase/bidding.ts";
import { situationOf } from "../../../src/rules/chase/contest.ts";
import { advanceChase, costsOf } from "../../../src/rules/chase/machine.ts";
import { hashOf } from "../../../src/rules/chase/seal.ts";
import { newChase, newMember } from "../../../src/rules/chase/state.ts";
import { pointsLeft, valuesLeft } from "../../../src/rules/chase/values.ts";
import { newRunner } from "../../../src/rules/data/runner.ts";
import { newWeapon } from "../../../src/rules/data/weapon.ts";
import { applyChange, undoChange } from "../../../src/rules/ledger.ts";
import { poolsOf } from "../../../src/rules/pools.ts";
import { RULESETS } from "../../../src/rules/rulesets.ts";
import { character } from "../actors.ts";

const WEAPONS = {
  pistol: { dice: "1d6+1" },
  rifle: { dice: "2d6", size: "medium" },
  cannon: { dice: "4d6", size: "large" },
  sword: { ranged: false },
  taser: { kind: "normal", dice: "6d6", stunOnly: true },
  gas: { kind: "normal", dice: "3d6", bypass: "nnd" },
  medkit: { kind: "healing" },
};

/** Rank 5 in everything and no bonus, unless told otherwise. */
export function runner({ rank = 5, ranks = {}, ...figures } = {}) {
  const all = { athletics: rank, drive: rank, firearms: rank, dodge: rank, ...ranks };
  const weapons = Object.entries(WEAPONS).map(([id, fields]) => ({
    id,
    name: id,
    system: newWeapon(fields),
  }));
  return character({}, { chase: { ...newRunner(), ranks: all, ...figures } }, { weapons });
}

export const angel = (figures = {}) => runner({ race: "angel", ...figures });

/** A chase and its actors, with costs and Structure applied as the game applies them. Angels fly. */
export class Play {
  constructor(actors, { quarry, pursuer, vehicleDamage = "one", start = true, ...fields }) {
    this.cast = new Map(
      Object.entries(actors).map(([id, actor]) => [id, newMember(id, actor, RULESETS.gritty)]),
    );
    this.stage = { chaseId: "chase", cast: this.cast, vehicleDamage };
    this.chase = newChase(fields);
    for (const [side, ids] of Object.entries({ quarry, pursuer })) for (const id of ids) this.join(id, side);
    if (start) this.send({ kind: "start" });
  }

  get situation() {
    return situationOf(this.chase, this.stage);
  }
  get position() {
    return this.situation.position;
  }
  get bidders() {
    return this.situation.seats.map(({ person }) => person.id);
  }
  get result() {
    const { ending } = this.position;
    return ending && [ending.winner, ending.reason];
  }

  actor = (id) => this.cast.get(id).actor;
  values = (id, skill = "athletics") => valuesLeft(this.actor(id).system, skill);
  points = (id, kind) => pointsLeft(this.actor(id).system, kind);
  structure = (id) => poolsOf(this.actor(id)).structure.value;

  edit(id, next) {
    if (this.cast.has(id)) this.cast.set(id, newMember(id, next(this.actor(id)), RULESETS.gritty));
  }

  change(id, change, operation = "edit") {
    this.edit(id, (actor) => applyChange(actor, { id: operation, kind: "chase", label: "" }, change));
  }

  send(event) {
    const { chase, done, undone } = advanceChase(this.chase, event, this.stage);
    this.chase = chase;
    for (const step of undone) {
      const touched = [...costsOf(step).map(({ character }) => character), step.shot?.target];
      for (const id of touched) this.edit(id, (actor) => undoChange(actor, `step${step.id}`));
    }
    for (const step of done) {
      for (const { character, change } of costsOf(step)) this.change(character, change, `step${step.id}`);
      if (step.kind === "shot" && step.vehicle?.structure)
        this.change(step.shot.target, { structure: -step.vehicle.structure }, `step${step.id}`);
    }
    if (event.kind !== "review") this.send({ kind: "review" });
    return done;
  }

  join(id, side, flying = this.actor(id).system.chase?.race === "angel") {
    return this.send({ kind: "join", entries: [{ id, side, flying }] });
  }

  /** Seals without the bidder's own check, and gives the secret. */
  seal(bidder, choice) {
    const secret = { bidder, choice, salt: `salt of ${bidder}` };
    const table = this.chase.table.id;
    this.send({
      kind: "seal",
      table,
      user: "user",
      bids: [{ bidder, hash: hashOf("chase", table, secret) }],
    });
    return secret;
  }

  reveal(...secrets) {
    return this.send({ kind: "reveal", table: this.chase.table.id, secrets });
  }

  /** Everyone bids, and the step that comes of it is returned. */
  bid(choices) {
    const entries = Object.entries(choices);
    for (const [bidder, choice] of entries)
      checkChoice(this.situation, seatOf(this.situation, bidder), choice);
    return this.reveal(...entries.map(([bidder, choice]) => this.seal(bidder, choice)))[0];
  }

  shoot(shooter, target, weapon = "pistol", more = {}) {
    this.send({ kind: "shoot", shooter, target, weapon, ...more });
    return this;
  }

  obstacle(difficulty, against = "both") {
    const obstacle = { id: `obstacle${this.chase.serial}`, name: "Fence", difficulty, against, round: 0 };
    this.send({ kind: "obstacle", obstacle });
    return this;
  }

  undo() {
    this.send({ kind: "undo", step: this.chase.steps.at(-1).id });
  }
}

/** Quinn runs from Pat. */
export function duel(quinn = runner(), pat = runner(), options = {}) {
  return new Play({ quinn, pat }, { quarry: ["quinn"], pursuer: ["pat"], ...options });
}

export const totals = (step) => Object.fromEntries(step.bids.map(({ bidder, total }) => [bidder, total]));
