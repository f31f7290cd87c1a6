/** Whatever can be read in full: a title, and sentences without their full stops. */
export type Card = {readonly title: string; readonly lines: readonly string[]};
