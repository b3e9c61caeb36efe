import{a as z}from"./chunk-IG6HVVBR.js";import{E as $,e as f,g as y,ka as W,l as L,la as v,ma as _,n as g}from"./chunk-GSPBV3IH.js";function q(r,e){let t=async s=>{var l;if(await r.startAfresh(s))return"";let a=((l=r.notice)==null?void 0:l.text)??$.message;return r.notify(null),a};return k(r,e,{title:e.title,button:"Start",carryOut:t})}async function k(r,e,t){var F,x,O;let s=await W();if(s===null){r.notify({text:$.message,tone:"bad"});return}if(r.isClosed||document.querySelector("dialog[open]"))return;let a=new L,l=`options:${e.title}`,o=g.recall(l),w=((F=e.presets)==null?void 0:F.call(e,s))??s.presets,n=new _({...s,presets:w},c);n.rules=(o==null?void 0:o.rules)??n.rules,n.settings={hard:(o==null?void 0:o.hard)??!1};let i=s.fields.filter(e.hasField),u=(x=e.levels)==null?void 0:x.call(e,s),p=(o==null?void 0:o.level)??e.usualLevel??(u==null?void 0:u[0].value),D=(O=t.fields)==null?void 0:O.call(t,s),d="",m=!1;async function M(b){if(b.preventDefault(),m)return;let h={rules:n.rules,level:p,hard:n.settings.hard};m=!0,c(),d=await t.carryOut(h,new FormData(b.target)),m=!1,c(),d===""&&(g.remember(l,h),a.close())}function c(){let h=f`
<form class="sheet-body" @submit=${M}>
${D}
${u?v("Level",u,p,S=>{p=S,c()}):y}
${n.draw(i)}
<div class="form-foot">
${d&&!m?f`<p class="bad" role="alert">${d}</p>`:y}
<button class="primary" ?data-unready=${m}>${m?"Working on it…":t.button}</button>
</div>
</form>`;a.show(t.title,h)}c(),await a.closed}async function A(r,e){let t;await k(r,e,{title:"Worksheet",button:"Make it",fields:C,carryOut:async({rules:a,level:l},o)=>{let w={type:"make_worksheet",rules:a,level:l,count:Number(o.get("count"))},{replies:n,refusal:i}=await r.asker.askAsMe(w);return t=n[0],(i==null?void 0:i.message)??""}}),t&&await z(t,"Your worksheet is ready","The answer key starts on a page of its own, after the puzzles.")}function C({most_on_a_worksheet:r}){return f`
<label class="field">How many puzzles, from 1 to ${r}
<input name="count" type="number" inputmode="numeric" required min="1" max=${r} value="6">
</label>`}export{A as askForWorksheet,q as showOptions};
