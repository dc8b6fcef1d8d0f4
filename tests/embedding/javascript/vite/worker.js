import { open } from "wordladder";

open({ dictionary: "games" })
  .then((index) => index.length("cold", "warm"), String)
  .then((answer) => postMessage(answer));
