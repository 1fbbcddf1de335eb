// PathFinding.js's A* over a Moving AI map. Prints microseconds a query and the sum of the costs.
// A search uses its grid up, so each needs a copy; making that is not counted.
const fs = require('fs');
const PF = require('pathfinding');

const lines = (path) => fs.readFileSync(path, 'utf8').trim().split('\n');
const grid = new PF.Grid(
  lines(process.argv[2]).slice(4).map((row) => [...row].map((tile) => Number(tile !== '.'))));
const finder = new PF.AStarFinder({ diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles });
const queries = lines(process.argv[3]).map((line) => line.split(' ').map(Number));

let microseconds = 0;
let sum = 0;
for (const query of queries) {
  const copy = grid.clone();
  const began = process.cpuUsage();
  sum += PF.Util.pathLength(finder.findPath(...query, copy));
  microseconds += process.cpuUsage(began).user;
}
console.log(microseconds / queries.length, sum);
