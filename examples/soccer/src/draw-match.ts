// Draws a match as a row of pitches, one for each stretch of play between kick-offs.
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type Controller, runEpisode, type Values } from "@hybrid/core";
import { PITCH, type SoccerSensors, soccer } from "@hybrid/envs";
import { against } from "@hybrid/league";

interface Team {
  name: string;
  controller: Controller;
}

type Point = [x: number, y: number];

interface Frame {
  ball: Point;
  home: Point[];
  away: Point[];
}

const { halfLength, halfWidth, halfGoal } = PITCH;
/** In metres. */
const PANEL = { width: 2 * halfLength + 5, height: 2 * halfWidth + 5 } as const;
const HEADING: number = 7;
const PIXELS_PER_METRE: number = 10;
const COLUMNS: number = 2;

const STYLE: string = `
  text { font: 1.5px Helvetica, Arial, sans-serif; fill: #222 }
  .score { font-size: 2.2px }
  .pitch { fill: #eef6ea; stroke: #8a8; stroke-width: .15 }
  polyline { fill: none; stroke-width: .2; stroke-linejoin: round }
  .home { stroke: #0072b2; color: #0072b2 }
  .away { stroke: #d55e00; color: #d55e00 }
  .ball { stroke: #222; color: #222; stroke-dasharray: .5 .3 }
  circle.end, .score tspan { fill: currentColor; stroke: none }`;

function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** One player's sensors show everyone. They name opponents by their roles, so each keeps its last place. */
function frameOf(view: Values<SoccerSensors>, last?: Frame): Frame {
  const from = (dx: number, dy: number): Point => [view.x + dx, view.y + dy];
  const away = [from(view.rivalX, view.rivalY), from(view.keeperX, view.keeperY)];
  if (
    last &&
    distance(away[1], last.away[0]) + distance(away[0], last.away[1]) <
      distance(away[0], last.away[0]) + distance(away[1], last.away[1])
  )
    away.reverse();
  return {
    ball: from(view.ballX, view.ballY),
    home: [from(0, 0), from(view.mateX, view.mateY)],
    away,
  };
}

/** The match, cut wherever the ball jumps back to the halfway line. */
function stretchesOf(views: Values<SoccerSensors>[]): Frame[][] {
  const stretches: Frame[][] = [];
  let last: Frame | undefined;
  for (const view of views) {
    const frame = frameOf(view, last);
    if (!last || distance(frame.ball, last.ball) > halfLength / 2) stretches.push([]);
    stretches[stretches.length - 1].push(frame);
    last = frame;
  }
  return stretches;
}

function trail(kind: string, points: Point[], radius: number): string {
  const places = points.map(([x, y]) => [x.toFixed(1), (-y).toFixed(1)]);
  const [cx, cy] = places[places.length - 1];
  return `<polyline class="${kind}" points="${places.join(" ")}"/><circle class="${kind} end" cx="${cx}" cy="${cy}" r="${radius}"/>`;
}

function panel(frames: Frame[], caption: string, at: number): string {
  const x = ((at % COLUMNS) + 0.5) * PANEL.width;
  const y = HEADING + (Math.floor(at / COLUMNS) + 0.5) * PANEL.height;
  const players = (["away", "home"] as const).flatMap((team) =>
    [0, 1].map((player) =>
      trail(
        team,
        frames.map((frame) => frame[team][player]),
        0.7,
      ),
    ),
  );
  const goals = [-halfLength - 1.2, halfLength].map(
    (left) =>
      `<rect class="pitch" x="${left}" y="${-halfGoal}" width="1.2" height="${2 * halfGoal}"/>`,
  );
  return `<g transform="translate(${x} ${y})">
<text x="${-halfLength}" y="${-halfWidth - 0.9}">${caption}</text>
<rect class="pitch" x="${-halfLength}" y="${-halfWidth}" width="${2 * halfLength}" height="${2 * halfWidth}"/>
<path class="pitch" d="M0 ${-halfWidth}V${halfWidth}"/>${goals.join("")}
${players.join("\n")}
${trail(
  "ball",
  frames.map(({ ball }) => ball),
  0.45,
)}
</g>`;
}

/** Plays the match with this seed, and writes its picture. */
export async function drawMatch(
  path: string,
  { home, away, seed }: { home: Team; away: Team; seed: number },
): Promise<void> {
  const task = against(soccer(), away.controller, { side: 0 });
  const { steps, metrics } = await runEpisode(home.controller, { task, seed });
  const stretches = stretchesOf(
    steps.filter(({ agent }) => agent === steps[0].agent).map(({ sensors }) => sensors),
  );
  const panels = stretches.map((frames, at) => {
    const scorer = frames[frames.length - 1].ball[0] > 0 ? home : away;
    const ending = at < metrics.goals + metrics.conceded ? `Goal for ${scorer.name}` : "Full time";
    return panel(frames, `${ending}, after ${frames.length} steps`, at);
  });
  const width = COLUMNS * PANEL.width;
  const height = HEADING + Math.ceil(panels.length / COLUMNS) * PANEL.height;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${PIXELS_PER_METRE * width}">
<style>${STYLE}</style>
<rect width="100%" height="100%" fill="white"/>
<text class="score" x="2.5" y="3"><tspan class="home">${home.name} ${metrics.goals}</tspan> : <tspan class="away">${metrics.conceded} ${away.name}</tspan></text>
<text x="2.5" y="5.5">${home.name} attacks to the right. The ball's path is dashed, and dots show where each path ends.</text>
${panels.join("\n")}
</svg>`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, svg);
  console.log(`\nWrote ${path}`);
}
