import { PlainReplies } from '../plain-reply.js';
import type { OpenProtocol } from '../protocol.js';
import { messagesOf } from '../session.js';
import { bodyTemplate } from '../template.js';

export const open: OpenProtocol = (endpoint, settings) => {
  const template = bodyTemplate(settings);
  const replies = new PlainReplies(settings.reply);
  return {
    followsPaths: true,
    send(turn) {
      const body = template?.(turn) ?? { input: turn.input, session_id: turn.session.id, messages: messagesOf(turn) };
      return endpoint.call(turn, { body, isLast: replies.isLast });
    },
    read: (answer) => replies.read(answer),
  };
};
