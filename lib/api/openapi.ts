import { z } from 'zod';
import { API_ROOT, type Endpoint } from './endpoint';
import { failure } from './schemas';

type JsonSchema = z.core.JSONSchema.JSONSchema;

/** As input, an object allows keys that it doesn't name, so that version 1 can gain some without breaking a client. */
function jsonSchema(schema: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, { io: 'input' });
  return rest;
}

const json = (description: string, schema: JsonSchema): object => ({
  description,
  content: { 'application/json': { schema } },
});

const BYTES = { type: 'string', format: 'binary' };

const FILE_BODY = {
  required: true,
  content: {
    'application/octet-stream': { schema: BYTES },
    'multipart/form-data': { schema: { type: 'object', properties: { file: BYTES }, required: ['file'] } },
  },
};

function operation({ id, method, path, summary, needsToken, input, answer }: Endpoint): object {
  const { properties = {}, required = [] } = jsonSchema(input);
  return {
    operationId: id,
    summary,
    security: needsToken ? [{ clubToken: [] }] : [],
    parameters: Object.entries(properties).map(([name, schema]) => ({
      name,
      in: path.includes(`{${name}}`) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    })),
    ...(method === 'POST' ? { requestBody: FILE_BODY } : {}),
    responses: { 200: json('Success', jsonSchema(answer)), default: { $ref: '#/components/responses/Error' } },
  };
}

export function openApiDocument(endpoints: readonly Endpoint[], baseUrl: string): object {
  const paths: Record<string, object> = {};
  for (const each of endpoints)
    paths[each.path] = { ...paths[each.path], [each.method.toLowerCase()]: operation(each) };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Overtrick',
      version: '1',
      description: 'Ratings, players, clubs and events as a visitor sees them, and uploads with a club token.',
    },
    servers: [{ url: `${baseUrl}${API_ROOT}` }],
    paths,
    components: {
      securitySchemes: { clubToken: { type: 'http', scheme: 'bearer' } },
      responses: { Error: json('A refusal or a fault', jsonSchema(failure)) },
    },
  };
}
