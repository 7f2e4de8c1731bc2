export const DEFAULT_PROJECTS = 120;
export const MAX_PROJECTS = 2_000_000;
export const MAX_DEPENDENCIES = 10_000;
