export const B = (rule) => `breaking ${rule}`;
export const A = (rule) => `additive ${rule}`;
export const U = (rule = "not-judged") => `unjudged ${rule}`;
export const none = [];
