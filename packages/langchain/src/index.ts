export { artifactsMiddleware, withArtifacts, type ArtifactsMiddlewareOptions } from './middleware.js';
