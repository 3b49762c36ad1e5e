/** The same on every store, so that swapping a constructor never changes what is accepted. */
export const ARTIFACT_LIMITS = Object.freeze({
  /** What `put` and `get` hold in memory. Larger payloads are streamed. */
  maxBufferedBytes: 256 * 1024 * 1024,
  /** The meta as ASCII JSON. With its header's name it fits the 2 KB that S3 allows. */
  maxTicketBytes: 2000,
  /** Each of `tenant`, `principal` and `conversationId`. */
  maxScopeFieldChars: 4096,
});
