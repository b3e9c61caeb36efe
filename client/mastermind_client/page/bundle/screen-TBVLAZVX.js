import{a as S,b as N}from"./chunk-32SYTIKK.js";import{a as w,b as C}from"./chunk-CWFIEJP3.js";import{a as k,b as p,d as v,g as _}from"./chunk-6MDQZUIV.js";import"./chunk-4GAGG27P.js";import{b as r,d,h as m,m as $,o as f,q as b,sa as g}from"./chunk-YAH63OA6.js";var E=5e3,O={label:"Challenges",path:"/challenge"},j=["unknown_challenge","challenge_expired","bad_input","bad_message"];function Z(e,s){let t=new _(e,()=>({type:"show_challenge",challenge:s,task:t.chosenNumber("task")}),{changesOften:!0,givesCard:!0,afterCardChange:location.pathname}),a={results:t,isUnveiled:!1,mistake:""},n=k(t,{up:O,title:o=>(o==null?void 0:o.title)??"A challenge",draw:o=>r`<div class="challenge stack">${y(a,o)}</div>`,wayOn:({code:o})=>j.includes(o)?x():null}),i=setInterval(()=>{var o;(o=t.reply)!=null&&o.results&&document.visibilityState==="visible"&&t.refreshQuietly()},E);return{...n,close:()=>{clearInterval(i),n.close()}}}function x(){return r`
<div class="buttons">
<a class="button primary" href="/daily">Play today's code</a>
<a class="button" href="/">Choose another game</a>
</div>`}function y(e,s){var o;let{results:t}=e;if(s.part==="visitor")return[A(e,s),P(t,s)];let{card:a}=t.asker,n=()=>{t.app.giveWayTo(O.path),t.app.announce(s.part==="sender"?"It was deleted.":"You have left it.")},i=(o=s.results)!=null&&o.standings.rows.length?w(s.results.standings):null;e.hadPlayers??=i!==null;let c=[Q(t,s),i];if(s.part==="sender"&&s.is_open){let l=r`<div class="stack">${c}</div>`;c=e.hadPlayers?[l,R(s)]:[R(s),l]}return r`
<div class="halves">${c}</div>
${s.results?H(e,s,s.results):d}
${a&&s.results?$(a,()=>t.showCard("mine")):d}
${P(t,s)}
${v(t,s.buttons,n)}`}function A(e,{challenge:s,invitation:t,tasks:a,notes:n}){let{app:i,asker:c}=e.results;return r`
<form class="card invited" @submit=${async l=>{l.preventDefault();let h=N(l),{refusal:u}=await c.ask({type:"join_challenge",challenge:s,name:h},c.card??"");e.mistake=(u==null?void 0:u.message)??"",u?(i.redraw(),e.results.refreshQuietly()):e.results.isClosed||(m.remember("name",h),i.go(`/c/${s}/1`))}}>
<p aria-hidden="true">${b()}</p>
<p class="strong">${t}</p>
<ul class="muted">${a.map(({title:l})=>r`<li>${l}</li>`)}</ul>
${S()}
${e.mistake?r`<p class="bad" role="alert">${e.mistake}</p>`:d}
<button class="primary">Play</button>
<div class="notes">${n.map(p)}</div>
</form>`}function R({challenge:e,link:s,qr:t,invitation:a}){let n=s??`${location.origin}/c/${e}`;return r`
<section class="card invitation" aria-labelledby="link-title">
<h2 id="link-title">Send this link to your friends</h2>
<p class="address">${n}</p>
${g({text:a,url:n})}
${f(t,`QR code for ${n}`)}
<p class="help">A friend who is beside you can scan it with a phone's camera.</p>
</section>`}function Q(e,s){let t=s.tasks[Math.min(e.chosenNumber("task"),s.tasks.length)-1].blank,a=`/challenge?like=${encodeURIComponent(JSON.stringify(t))}`,n=s.is_open?d:x();return s.can_send_back&&(n=r`<a class="button primary" href=${a}>Send one back</a>`),r`
<section class="card" aria-label="What to do">
<ol class="tasks">${s.tasks.map(i=>F(e,s,i))}</ol>
${n}
<div class="notes">${s.notes.map(p)}</div>
</section>`}function F(e,{challenge:s,tasks:t},a){let{number:n,title:i,status:c,button:o}=a,l=t.length>1,h=a===t.find(U=>!U.is_finished),u=l?r`<span class="unseen">, task ${n}</span>`:d,D=r`
<a class="button ${h?"primary":""}" href="/c/${s}/${n}">${o}${u}</a>`,I=()=>{e.choose({task:String(n)}),e.refresh()},M=r`
<button aria-pressed=${n===e.chosenNumber("task")} @click=${I}>Results${u}</button>`;return r`
<li>
<p><strong>${l?`${n}. ${i}`:i}</strong><span class="help">${c}</span></p>
${o?D:d}
${l&&a.has_results?M:d}
</li>`}function H(e,{part:s,is_open:t},{round:a,puzzle:n}){let{results:i,isUnveiled:c}=e,o=C(i,n?{...a,boards:[n,...a.boards]}:a);return s!=="sender"||!t?o:r`
<button aria-expanded=${c} @click=${()=>{e.isUnveiled=!c,i.app.redraw()}}>
${c?"Hide":"Show"} the code${a.boards.length>0?" and the boards":""}
</button>
${c?o:d}`}function P(e,s){let t=s.name||m.recall("name"),a=r`
<p class="who">
<span class="muted">Played before, on another device?</span>
<button class="small" @click=${()=>e.showCard("type")}>I have a card</button>
</p>`,n=r`
<p class="who">
<span class="muted">This device knows you as <bdi>${t}</bdi>.</span>
<button class="small" @click=${()=>e.showCard("forget")}>Not me</button>
</p>`;return r`${t?n:d}${s.part==="visitor"?a:d}`}export{Z as openChallenge};
