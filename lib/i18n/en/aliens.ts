export const aliens = {};
