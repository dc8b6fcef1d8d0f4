// The ways in which a question can go unanswered.

/** The back end's refusal of a question, in words for the visitor. */
export class Refusal extends Error {}

/** The back end is still working on it. */
export class NotReady extends Refusal {}

/** The network failed, so the same question may work later. */
export class Unreachable extends Error {}
