// A program that names the package's files, as the manual says to under esbuild.

import { open, useModule } from "wordladder";
import english from "wordladder/english.ladder";
import module from "wordladder/wordladder.wasm";

useModule(module)
  .then(() => open(english))
  .then((index) => console.log(`${index.shortest("cold", "warm")}`));
