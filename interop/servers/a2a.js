import { randomUUID } from 'node:crypto';
import { AgentCard, Message, Task, TaskArtifactUpdateEvent, TaskStatusUpdateEvent } from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import { agentCardHandler, jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import express from 'express';
import { ASK, HELLO, host, nextStep, port } from './script.js';

const conversations = new Map();

/** Answers in each of the three ways: with a message, with a task that waits for input, and with an artifact. */
async function execute({ userMessage, taskId, contextId, task }, bus) {
  const said = [...(conversations.get(contextId) ?? []), userMessage.parts[0].content.value];
  conversations.set(contextId, said);
  const { text } = nextStep(said, true);
  const message = { messageId: randomUUID(), contextId, role: 'ROLE_AGENT', parts: [{ text }] };
  const update = (status) =>
    bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status })));

  if (said.at(-1) === HELLO) return bus.publish(AgentEvent.message(Message.fromJSON(message)));
  bus.publish(
    AgentEvent.task(task ?? Task.fromJSON({ id: taskId, contextId, status: { state: 'TASK_STATE_SUBMITTED' } })),
  );
  update({ state: 'TASK_STATE_WORKING' });
  if (said.at(-1) === ASK) return update({ state: 'TASK_STATE_INPUT_REQUIRED', message });
  if (!task) throw new Error('the task was not continued');
  for (const [index, piece] of text.split(/(?= )/).entries()) {
    const artifact = { artifactId: 'answer', parts: [{ text: piece }] };
    bus.publish(
      AgentEvent.artifactUpdate(TaskArtifactUpdateEvent.fromJSON({ taskId, contextId, artifact, append: index > 0 })),
    );
  }
  update({ state: 'TASK_STATE_COMPLETED' });
}

const app = express();
for (const protocolVersion of ['1.0', '0.3']) {
  const prefix = `/v${protocolVersion}`;
  const card = AgentCard.fromJSON({
    name: 'Orders',
    version: '1',
    capabilities: { streaming: true },
    // A host that does not exist, as a card made for production would name.
    supportedInterfaces: [{ url: `https://orders.invalid${prefix}/rpc`, protocolBinding: 'JSONRPC', protocolVersion }],
  });
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), { execute, async cancelTask() {} });
  const legacyCompat = { enabled: protocolVersion === '0.3' };
  app.use(
    `${prefix}/.well-known/agent-card.json`,
    agentCardHandler({ agentCardProvider: requestHandler, legacyCompat }),
  );
  app.use(`${prefix}/rpc`, jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication, legacyCompat }));
}
app.listen(port, host);
