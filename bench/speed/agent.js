// The agent that every contender calls, in a process of its own. Arguments: its delay in ms, and how many it admits.
import { createServer } from 'node:http';

const [delayMs, admits] = process.argv.slice(2).map(Number);
let inFlight = 0;

const server = createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => {
    body += chunk;
  });
  request.on('end', () => {
    if (inFlight >= admits) return response.writeHead(429).end();
    inFlight++;
    const reply = () => {
      inFlight--;
      const output = `You asked: ${JSON.parse(body).input} It has shipped.`;
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify({ output }));
    };
    return delayMs > 0 ? setTimeout(reply, delayMs) : reply();
  });
});
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
