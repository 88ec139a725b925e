/** The server keeps nothing of a review, so each request carries the record. */

import { Refusal, unreachable } from "../api.js";

/** @import { HandRecord, Review } from "./types.js" */
/** @typedef {Record<string, string | number | boolean | undefined>} Query */

/**
 * @param {string} path
 * @param {HandRecord | Blob} record A file goes as it is, since the server knows every way that one gets saved.
 * @param {Query} query
 * @param {AbortSignal} [signal]
 */
async function post(path, record, query, signal) {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]));
  const body = record instanceof Blob ? record : JSON.stringify(record);
  const address = `/api/review${path}?${new URLSearchParams(given)}`;
  const response = await fetch(address, { method: "POST", body, signal }).catch(() => null);
  if (response?.ok) return response;
  const answer = await response?.json().catch(() => null);
  throw answer?.message ? new Refusal(answer) : unreachable();
}

/**
 * @param {"replay" | "retry" | "hint"} what
 * @param {HandRecord | Blob} record
 * @param {Query} [query]
 * @returns {Promise<any>}
 */
export async function ask(what, record, query = {}) {
  const response = await post(`/${what}`, record, query);
  return response.json().catch(() => Promise.reject(unreachable()));
}

/**
 * @param {HandRecord} record
 * @param {number} seat
 * @param {(share: number | null) => void} onProgress Null while the coach is still getting ready.
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export async function fetchReview(record, seat, onProgress, signal) {
  const { body } = await post("", record, { seat }, signal);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let [rest, review] = ["", null];
  for (;;) {
    const chunk = await reader?.read().catch(() => null);
    if (chunk?.done && review) return review;
    if (!chunk || chunk.done) throw unreachable();
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop() ?? "";
    for (const news of lines.map((line) => JSON.parse(line))) {
      if (news.error) throw new Refusal(news.error);
      if (news.review) review = news.review;
      else onProgress(news.waking ? null : news.done / news.total);
    }
  }
}
