// Asking the server, always in the name of one account.
import { forget, site } from "./context.js";

const HEADER = "Outfall-Account";
const SHORT_MS = 8000;

// Why nothing can go for now: "signal", "signIn", "account", "staff", "fault" or "room".
export class Trouble extends Error {}

export const WORDS = {
  signal: "There is no signal.",
  signIn: "Your sign-in has ended.",
  account: "Someone else is signed in.",
  staff: "You are no longer on this town's staff.",
  fault: "The server had a fault.",
  room: "The server's disk is full.",
};

export async function ask(address, { ms = SHORT_MS, ...options } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), ms);
  let response, text;
  try {
    response = await fetch(address, { ...options, headers: { [HEADER]: site.account }, cache: "no-store", signal: stop.signal });
    text = await response.text();
  } catch {
    throw new Trouble("signal");
  } finally {
    clearTimeout(timer);
  }
  const { status } = response;
  if (status === 507) throw new Trouble("room");
  // Without the header it is a proxy's answer, and of those only "too large" says anything of the request.
  if (!response.headers.has(HEADER) && status !== 413) throw new Trouble("signal");
  const trouble = { 401: "signIn", 409: "account" }[status] ?? (status >= 500 && "fault");
  if (trouble) throw new Trouble(trouble);
  return { status, text };
}

export async function status(field, key = "") {
  const answer = await ask(`${field}status.json?key=${key}`);
  if (answer.status === 404) await forget((_, its) => its === field);
  if (answer.status !== 200) throw new Trouble(answer.status === 404 ? "staff" : "fault");
  const said = JSON.parse(answer.text);
  document.querySelectorAll("[name=csrfmiddlewaretoken]").forEach((input) => (input.value = said.csrf));
  return said;
}
