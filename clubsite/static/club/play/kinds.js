import { thieves } from "./thieves/kind.js";
import { thousand } from "./thousand/kind.js";

export const kinds = { thousand, forty_thieves: thieves };
