// @vitest-environment jsdom

import { expect, test } from "vitest";

import { ask } from "./plain.js";

test("the package finds its files, though there is a window", async () => {
  expect(location.protocol).toBe("http:");
  expect(await ask()).toBe("cold,cord,card,ward,warm; 5; hot,dot,dog; 2");
}, 120_000);
