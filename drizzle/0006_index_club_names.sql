ALTER TABLE "entries" ADD COLUMN "recomputed_percent" double precision;--> statement-breakpoint
CREATE INDEX "clubs_name_words" ON "clubs" USING gin (lower(translate(regexp_replace(normalize("name", NFD), '[\u0300-\u036f''’]', '', 'g'), 'øØłŁđĐÆ', 'oollddæ')) gin_trgm_ops);--> statement-breakpoint
CREATE INDEX "clubs_name" ON "clubs" USING btree ("name","id");