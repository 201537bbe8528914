export const pupil = {};
