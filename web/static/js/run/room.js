// Shows the room's run on a slide. The facilitator's player that moved last leads, and every other one follows it.

import { postLive } from "../live-post.js";
import { part } from "./dom.js";
import "./room-form.js";
import { loadPanel } from "./room-panel.js";
import { Viewer } from "./viewer.js";

// A scrub or a replay makes more steps than a room needs to be sent.
const STEP_GAP_MS = 100;
// The room's step names the screen that chose it.
const SCREEN = String(crypto.getRandomValues(new Uint32Array(1))[0]);

class RoomRun {
  #viewer;
  #slide;
  #url = "";
  #sending = false;
  /** Whether this screen has moved the player since another one did. */
  #leading = false;
  /** The room's count of moves at the latest push. */
  #moves = 0;
  /** Whether the player is being moved by the room, and not by its controls. */
  #following = false;
  /** The latest step that the room is known to have. */
  #agreed = -1;
  /** Where the player last was, to tell a move from a longer timeline. */
  #place = 0;

  /** @param {HTMLElement} slide */
  constructor(slide) {
    this.#slide = slide;
    this.#viewer = new Viewer(part(slide, "run-panel"));
    this.#viewer.player.addEventListener("change", () => this.#moved());
  }

  sync() {
    /** @type {import("./viewer.js").RunRef | null} */
    const run = JSON.parse(this.#slide.dataset.run ?? "null");
    if (!run) return;
    if (run.url !== this.#url) {
      this.#url = run.url;
      this.#agreed = -1;
      this.#leading = false;
      // On a phone, the settings make way for the run.
      this.#slide.querySelector("#room-run-unfold")?.setAttribute("aria-expanded", "false");
      this.#viewer.watch(run, true, () => {});
    }
    const { ledBy, moves, step } = this.#slide.dataset;
    const colleagueMoved = ledBy !== SCREEN && Number(moves) !== this.#moves;
    this.#moves = Number(moves);
    // Pushes lag behind a screen that leads, so only a colleague's move is news to it.
    if (this.#leading && !colleagueMoved) return;
    this.#leading = false;
    this.#agreed = Number(step);
    this.#follow();
  }

  close() {
    this.#url = "";
    this.#viewer.close();
  }

  #form() {
    return this.#slide.querySelector("form");
  }

  /** The agreed step may not have arrived yet, so this is tried again as the timeline grows. */
  #follow() {
    const { player } = this.#viewer;
    if (this.#agreed < 0 || (player.steered && player.position === Math.min(this.#agreed, player.last))) return;
    this.#following = true;
    player.seek(this.#agreed);
    this.#following = false;
    this.#place = player.position;
  }

  #moved() {
    const { player } = this.#viewer;
    if (this.#following || !this.#url) return;
    const led = this.#form() && player.steered && (player.position !== this.#place || this.#agreed < 0);
    this.#place = player.position;
    if (led) this.#lead();
    else if (!this.#leading && player.mode !== "paced") this.#follow();
  }

  async #lead() {
    const { player } = this.#viewer;
    const form = this.#form();
    this.#leading = true;
    if (this.#sending || !form) return;
    this.#sending = true;
    const [url, address] = [this.#url, `${form.action}/step`];
    const fields = { lesson: String(new FormData(form).get("lesson")), run: form.dataset.run ?? "", screen: SCREEN };
    const stillLeads = () => url === this.#url && this.#leading;
    while (stillLeads() && this.#agreed !== player.position) {
      const step = player.position;
      this.#agreed = step;
      const gap = new Promise((resolve) => setTimeout(resolve, STEP_GAP_MS));
      // After an outage the room goes straight to where the player is by then.
      const isWanted = () => stillLeads() && step === player.position;
      const answered = await postLive(address, new URLSearchParams({ ...fields, step: String(step) }), isWanted);
      if (!answered && stillLeads()) this.#agreed = -1;
      await gap;
    }
    this.#sending = false;
  }
}

/** @type {HTMLElement | null} */
let slide = null;
/** @type {string | undefined} Changes with the client, whose code the panel holds. */
let panelURL;
let loading = new AbortController();
/** @type {RoomRun | undefined} */
let shown;

async function update() {
  const current = document.getElementById("room-run");
  if (current !== slide || current?.dataset.panel !== panelURL) {
    shown?.close();
    loading.abort();
    [slide, panelURL, shown, loading] = [current, current?.dataset.panel, undefined, new AbortController()];
    if (current && (await loadPanel(current, loading.signal))) shown = new RoomRun(current);
  }
  shown?.sync();
}

document.addEventListener("live-update", update);
update();
