// Apart, so that the command line can check its flags without loading the odds.
export const MOST_FIGHTS = 1_000_000_000;
export const MOST_THREADS = 64;
