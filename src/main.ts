import "../styles/index.css";
import { api } from "./api.ts";
import { registerActing } from "./ui/acting/register.ts";
import { registerAttacking } from "./ui/attacking/register.ts";
import { registerCanvas } from "./ui/canvas/register.ts";
import { registerCards } from "./ui/cards/register.ts";
import { registerChases } from "./ui/chase/register.ts";
import { registerCombat } from "./ui/combat/register.ts";
import { registerCore } from "./ui/core/register.ts";
import { registerDamage } from "./ui/damage/register.ts";
import { registerImport } from "./ui/import/register.ts";
import { registerRepair } from "./ui/repair/register.ts";
import { registerSelfCheck } from "./ui/self-check/register.ts";
import { registerSheets } from "./ui/sheets/register.ts";

registerCore();
registerCards();
registerCanvas();
registerSheets();
registerAttacking();
registerActing();
registerDamage();
registerCombat();
registerChases();
registerImport();
registerRepair();
registerSelfCheck();

Hooks.once("init", () => Object.assign(game.system, { api }));
