import { ApiError, unreachable } from '../api/request.ts';
import { authorization } from '../api/session.ts';

interface Stored {
  readonly id: string;
  readonly duplicate: boolean;
}

/** `fetch` cannot tell how much of a body has been sent. */
export function sendFile(
  file: File,
  password: string | undefined,
  onProgress: (share: number) => void,
): Promise<Stored> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open('POST', `/references?${new URLSearchParams({ filename: file.name })}`);
    request.responseType = 'json';
    request.setRequestHeader('authorization', authorization().authorization);
    if (password) request.setRequestHeader('x-document-password', `UTF-8''${encodeURIComponent(password)}`);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onerror = () => reject(unreachable());
    request.onload = () => {
      const { status, response } = request;
      if (status < 300) resolve(response);
      else
        reject(
          new ApiError(response?.code ?? 'INTERNAL', response?.detail ?? `The upload was refused (HTTP ${status}).`),
        );
    };
    request.send(file);
  });
}
