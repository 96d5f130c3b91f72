import { rollCharacteristic } from "../../actions/acting/rolls.ts";
import { breakOut } from "../../actions/break-out.ts";
import { takeRecovery } from "../../actions/combat/recovery.ts";
import { CHARACTERISTICS } from "../../rules/data/characteristic.ts";
import { isOneOf, keysOf, recordOf } from "../../rules/numbers.ts";
import { useManeuver } from "../acting/use-maneuver.ts";
import { CHASE_TAB_ACTIONS } from "../chase/tab.ts";
import { openRest } from "../combat/open.ts";
import { startPresenceAttack } from "../damage/presence.ts";
import { askAdjustment, askFlash } from "./afflictions.ts";
import type { Press } from "./editing.ts";
import { closeMenu, type ActorWindow } from "./presses.ts";

export const CHARACTER_PRESSES: Record<string, Press<ActorWindow>> = {
  ...recordOf(
    keysOf(CHASE_TAB_ACTIONS),
    (name): Press<ActorWindow> =>
      ({ document }, button) =>
        CHASE_TAB_ACTIONS[name]?.(document, button),
  ),
  recover: ({ document }) => takeRecovery(document),
  rest: ({ document }) => openRest([document]),
  useManeuver: ({ document }, { dataset }, event) => useManeuver(document, dataset.maneuver ?? "", event),
  presenceAttack: ({ document }, _button, event) => startPresenceAttack(document, event),
  breakOut: ({ document }) => breakOut(document),
  rollCharacteristic: ({ document }, { dataset: { characteristic } }) =>
    isOneOf(CHARACTERISTICS, characteristic) && rollCharacteristic(document, characteristic),
  afflict: ({ document }, button) => {
    closeMenu(button);
    const { id } = button.dataset;
    return id === "drain" || id === "aid" ? askAdjustment(document, id) : askFlash(document);
  },
};
