import { ICONS } from "../src/platform/icons.ts";
import { martialManeuvers } from "../src/rules/combat/acting/martial.ts";
import type { Entry, Text } from "./entry.ts";

type Martial = keyof typeof martialManeuvers;

function maneuver(id: Martial, description: Text): Entry {
  return {
    type: "maneuver",
    icon: ICONS.maneuver,
    name: `BS.Maneuver.Name.${id}`,
    system: (say) => ({ ...martialManeuvers[id], description: say(description) }),
  };
}

export const MANEUVERS: Record<Martial, Entry> = {
  chokeHold: maneuver("chokeHold", [
    "Holds the target, and its STUN ignores ordinary defenses.",
    "Sujeta al objetivo, y su STUN ignora las defensas corrientes.",
  ]),
  defensiveStrike: maneuver("defensiveStrike", [
    "A light blow from behind a high guard.",
    "Un golpe ligero con la guardia alta.",
  ]),
  killingStrike: maneuver("killingStrike", [
    "A bare hand that does Killing damage.",
    "Una mano desnuda que hace daño Mortal.",
  ]),
  legsweep: maneuver("legsweep", [
    "Takes the target's feet from under it.",
    "Deja al objetivo sin apoyo y lo derriba.",
  ]),
  martialBlock: maneuver("martialBlock", [
    "Stops a hand-to-hand attack, with a trained eye.",
    "Detiene un ataque cuerpo a cuerpo con ojo entrenado.",
  ]),
  martialDisarm: maneuver("martialDisarm", ["Twists a weapon out of a hand.", "Arranca un arma de la mano."]),
  martialDodge: maneuver("martialDodge", [
    "Gives up attacking to be very hard to hit.",
    "Renuncia a atacar para ser muy difícil de alcanzar.",
  ]),
  martialEscape: maneuver("martialEscape", [
    "Slips out of a hold by technique.",
    "Se libra de una presa a base de técnica.",
  ]),
  martialGrab: maneuver("martialGrab", ["A hold that is hard to break.", "Una presa difícil de romper."]),
  martialStrike: maneuver("martialStrike", [
    "The everyday punch or kick.",
    "El puñetazo o la patada de cada día.",
  ]),
  martialThrow: maneuver("martialThrow", [
    "Uses the target's own speed to floor it.",
    "Usa la velocidad del objetivo para tumbarlo.",
  ]),
  nerveStrike: maneuver("nerveStrike", [
    "Pain that toughness does not lessen.",
    "Un dolor que la dureza no alivia.",
  ]),
  offensiveStrike: maneuver("offensiveStrike", [
    "The hardest blow, and the easiest to see coming.",
    "El golpe más fuerte, y el más fácil de ver venir.",
  ]),
  sacrificeThrow: maneuver("sacrificeThrow", [
    "Both of you end on the ground.",
    "Los dos acabáis en el suelo.",
  ]),
};
