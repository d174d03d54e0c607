import { lazy } from "react";
import { placeOf } from "../../core/homework/places";
import type { Desk } from "../../core/workspace/workspace";
import { OpenPage } from "./OpenPage";
import { LinkedHomework, StudentPage } from "./StudentPage";
import "./homework.css";

const TeacherPage = lazy(() => import("./TeacherPage"));

export default function HomeworkPage({ desk }: { desk: Desk }) {
  const place = placeOf(desk);
  switch (place.page) {
    case "open":
      return <OpenPage />;
    case "link":
      return <LinkedHomework payload={place.payload} />;
    case "do":
      return <StudentPage id={place.id} />;
    default:
      return <TeacherPage key={place.id} id={place.id} step={place.page} row={place.row} />;
  }
}
