// Packing replaces this file with the exact types, which complete.js takes from the C++ table.

export type Questions = Record<string, { parameters: Record<string, any>; answer: any }>;
export type BuildOptions = Record<string, any>;
