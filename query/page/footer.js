// The footer: names the dictionary in use and, on a static site, lets the visitor load another.

import { currentAddress, go } from "./address.js";
import { info } from "./api.js";
import { byId, field, fill, on, report } from "./dom.js";
import { rule } from "./moves.js";
import { ownList, useList } from "./own-list.js";
import { site } from "./site.js";
import { counted, quoted } from "./wording.js";

export function showFooter() {
  const skipped = ownList ? ownList.engine.skipped : [];
  fill(byId("about"), counted(info.words, "word"), ownList !== null && ` from ${ownList.name}`,
    skipped.length > 0 && `, leaving out ${counted(skipped.length, "line")} with characters ` +
      `other than letters, such as ${quoted(skipped[0].slice(0, 40))}`,
    `. A step may ${rule()}.`);
  byId("drop-list").hidden = !ownList;
  byId("wordnet").hidden = !info.has_definitions;
}

/** @param {File | null} file */
async function changeList(file) {
  byId("choose-list").setAttribute("aria-busy", "true");
  await useList(file).finally(() => byId("choose-list").setAttribute("aria-busy", "false"));
  for (const tab of document.querySelectorAll("nav a")) {
    tab.setAttribute("href", `#${tab.id.replace("-tab", "")}`);
  }
  fill(byId("figures"));
  go(`#${currentAddress().view}`);
  scrollTo({ top: 0 });
}

/** @param {FileList | null} files */
function take(files) {
  if (files && files[0]) changeList(files[0]).catch(report);
  field("list-file").value = ""; // So that the same file can be chosen again.
}

if (site) {
  byId("api-link").hidden = true;
  byId("choose-list").hidden = false;
  byId("credits").setAttribute("href", site.notice);
  on(byId("choose-list"), "click", () => field("list-file").click());
  on(byId("drop-list"), "click", () => changeList(null));
  field("list-file").addEventListener("change", () => take(field("list-file").files));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer || event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    take(event.dataTransfer.files);
  });
}
