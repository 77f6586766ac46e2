export function Failure({ title, cause, retry }: { title: string; cause: string; retry: () => void }) {
  return (
    <div class="notice failure" role="alert">
      <strong>{title}</strong>
      <p>{cause}</p>
      <button type="button" onClick={retry}>
        Try again
      </button>
    </div>
  );
}
