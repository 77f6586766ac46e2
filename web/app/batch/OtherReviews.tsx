import { Button } from "../components/Button.js";
import { exportRows } from "../export/exports.js";
import { counted } from "../format.js";
import { reviewsElsewhere } from "../review/reviews.js";
import { rowOfReview } from "./rows.js";

/** Reviews under other schemes. They can be exported even when their model is gone. */
export function OtherReviews() {
  return (
    <>
      {reviewsElsewhere.value.map(([key, reviews]) => (
        <p key={key} class="aside" translate={false}>
          {counted(reviews.length, "document")} reviewed under “{reviews[0]?.schemeTitle}”.{" "}
          <Button
            kind="link"
            onPress={() => {
              void exportRows(reviews.map(rowOfReview), "csv");
            }}
          >
            Export these as CSV
          </Button>
        </p>
      ))}
    </>
  );
}
