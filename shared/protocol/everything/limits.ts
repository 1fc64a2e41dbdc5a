/** A game or a lesson, with its question set. Save leaves out and names a larger one, since Load would refuse it. */
export const LARGEST_ITEM_BYTES = 64 * 1024 ** 2;
/** The archive as it is on the disk. */
export const LARGEST_FILE_BYTES = 256 * 1024 ** 2;
export const LARGEST_UNPACKED_BYTES = 2 * 1024 ** 3;
/** As many as a plain zip can list. */
export const MOST_ENTRIES = 65_535;
