// Debian has no types for Node's own modules, so they go unchecked.
declare module "node:*";
