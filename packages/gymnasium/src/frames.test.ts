import { expect, test } from "vitest";
import { FrameReader, GREETING, jsonFrame, jsonOf } from "./frames";

test("finds each frame after a banner, wherever the stream is cut", () => {
  const values = ["é", [1, 2], {}];
  const frames = values.map((value, kind) => jsonFrame(kind, value));
  const stream = Buffer.concat([Buffer.from(`Welcome!\n${GREETING}`), ...frames]);
  for (let size = 1; size <= stream.length; size++) {
    const reader = new FrameReader();
    const read = [];
    for (let at = 0; at < stream.length; at += size) {
      reader.add(stream.subarray(at, at + size));
      for (let frame = reader.next(); frame; frame = reader.next())
        read[frame.kind] = jsonOf(frame);
    }
    expect(read).toEqual(values);
  }
});
