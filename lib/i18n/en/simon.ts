export const simon = {};
