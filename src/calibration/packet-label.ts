/** Tells packets of one job apart, in lists and file names, and is too short to open one. */
export const packetLabel = (packetId: string): string => packetId.slice(3, 11)
