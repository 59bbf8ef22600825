// Simulators, threads and connections that a command has opened, and closes when it ends.

const open: { close?(): unknown }[] = [];

export function closeLater<T extends object>(resource: T): T {
  open.unshift(resource);
  return resource;
}

export async function closeAll(): Promise<void> {
  await Promise.allSettled(open.splice(0).map(async (resource) => resource.close?.()));
}
